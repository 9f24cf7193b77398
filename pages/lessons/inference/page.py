"""How far the fit could be from the truth."""

import core
from pages.common import lesson
from pages.views import junk_features, ols_table, uncertainty

view = lesson.begin(
    "How sure can we be?",
    {
        "table": "The table",
        "r2": "R²",
        "bands": "Bands",
        "samples": "Many samples",
        "junk": "Noise features",
    },
)
notebook = {
    "table": ols_table.table,
    "r2": ols_table.r_squared,
    "bands": uncertainty.bands,
    "samples": uncertainty.samples,
    "junk": junk_features.show,
}[view](lesson.stage())

lesson.end(
    [
        "Guess first: with four times the points, how much narrower is the interval?",
        "Under “Many samples”, draw 1,000 and let the noise fan out. Which intervals still hold?",
        "Add 20 noise features to 30 points. Would the training R² have warned you?",
    ],
    r"""
    With $p$ parameters, the noise is estimated by $s^2 = \sum e_i^2 / (n - p)$.

    $$\text{SE}_j = s \sqrt{[(X^\top X)^{-1}]_{jj}}$$

    $$t_j = \hat w_j / \text{SE}_j$$

    A 95% interval is $\hat w_j \pm t^* \text{SE}_j$, where $t^*$ comes from the t distribution with
    $n - p$ degrees of freedom (df) and is close to 2 unless $n$ is small.

    At a new $x$ with leverage $h$, the average $y$ has standard error $s\sqrt h$, and one new $y$
    has $s\sqrt{1 + h}$.

    $$R^2_\text{adj} = 1 - (1 - R^2)\frac{n - 1}{n - p}$$

    $$F = \frac{R^2 / (p - 1)}{(1 - R^2) / (n - p)}$$

    Robust (HC3) errors let each row speak for its own noise, through $e_i / (1 - h_i)$.
    """,
    [core.infer, core.robust_standard_errors],
    notebook,
)
