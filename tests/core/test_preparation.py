"""Splitting, scaling, filling and feature maps."""

import numpy as np
import pytest
from pytest import approx
from sklearn.model_selection import train_test_split

import core


@pytest.mark.parametrize(("n", "share"), [(2, 0.2), (11, 0.2), (100, 0.35), (20_640, 0.2)])
def test_the_split_is_scikit_learns(n, share):
    theirs = train_test_split(np.arange(n), test_size=share, random_state=42)
    assert [rows.tolist() for rows in core.split(n, share)] == [rows.tolist() for rows in theirs]


def test_the_scale_comes_from_training_rows_alone():
    scaled = core.standardise([[1, 0.1], [5, 0.1], [103, 9]], train=[0, 1])
    assert scaled == approx(np.array([[-1, 0], [1, 0], [50, 0]]))


def test_a_line_predicts_the_same_on_either_scale(table):
    X, scaler = table[0], core.fit_scaler(table[0])
    raw = np.array([[1.0, 2, 3, 4], [0, -1, 0.5, 7]])
    standard = scaler.to_standard(raw)
    assert core.with_ones(scaler.transform(X)) @ standard.T == approx(core.with_ones(X) @ raw.T)
    assert scaler.to_raw(standard) == approx(raw)
    assert scaler.to_raw(standard[0]) == approx(raw[0])


def test_filling_counts_each_column_and_leaves_the_input_alone():
    X = np.array([[1, np.nan], [2, 4], [9, 6], [np.nan, np.nan], [500, 500]])
    filled, counts = core.fill_missing(X, [0, 1, 2])
    assert filled.tolist() == [[1, 5], [2, 4], [9, 6], [2, 5], [500, 500]]
    assert counts.tolist() == [1, 2] and np.isnan(X).sum() == 3


def test_integer_powers_do_not_wrap_around():
    assert core.powers([1000], 15)[0, -1] == approx(1e45)
    assert core.powers([1, 2], 0).shape == (2, 0)


def test_sine_and_cosine_fit_a_wave_of_any_phase():
    x = np.linspace(0, 9, 40)
    line = core.fit(core.waves(x, 3), 2 * np.sin(2 * np.pi * x / 3 + 1))
    assert line.weights == approx([2 * np.cos(1), 2 * np.sin(1)])


def test_a_yearly_wave_sampled_once_a_year_is_constant():
    years = np.arange(1950, 2020)
    assert core.fit(core.waves(years, 1), years).constant_columns == (0, 1)


def test_one_hot_leaves_out_the_chosen_baseline():
    columns, levels, baseline = core.one_hot(np.array(["b", "None", "c", "b"]), baseline="c")
    assert (levels, baseline) == (["None", "b"], "c")
    assert columns.tolist() == [[0, 1], [1, 0], [0, 0], [0, 1]]
    assert core.one_hot(["a", "a"])[0].shape == (2, 0)


def test_a_series_is_tested_on_its_latest_rows_whatever_their_order():
    times = np.random.RandomState(0).permutation(100)
    train, test = core.split_by_time(times)
    assert (sorted(times[train]), sorted(times[test])) == (list(range(80)), list(range(80, 100)))


def test_rows_of_one_moment_stay_on_one_side():
    assert [rows.tolist() for rows in core.split_by_time([1, 2, 3, 4, 4])] == [[0, 1, 2], [3, 4]]
