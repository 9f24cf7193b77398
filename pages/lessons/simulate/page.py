"""Hide a known line in noise, and see how well a fit finds it."""

from pages.lessons.simulate import views
from pages.pictures import settings
from pages.shell import controls, data_controls, page
from pages.shell.downloads import csv_button

given, view = page.begin()
picture, panel = page.stage()
data, line_values = views.shown_data(given), controls.evenly(-10, 10, 0.2)

with panel:
    if view == "one":
        data_controls.noise()
        data_controls.size()
        controls.slider("True weight", settings.WEIGHT, line_values)
    elif view == "samples":
        data_controls.size()
        data_controls.noise()
        data_controls.samples()
    else:
        places = controls.evenly(*views.AT_RANGE, 0.1)
        controls.slider("Predict at x", settings.AT, places, views.position(given))
        data_controls.shape()
        data_controls.noise()
    data_controls.new_sample()
    if section := page.more("Shape, seed and download"):
        with section:
            if view != "one":
                controls.slider("True weight", settings.WEIGHT, line_values)
            controls.slider("True bias", settings.BIAS, line_values)
            if view != "predict":
                data_controls.shape()
            data_controls.noise_kind()
            controls.typed("Exact n", settings.N)
            controls.typed("Seed", settings.SEED)
            csv_button("Download CSV", "simulated.csv", lambda: {"x": data.x, "y": data.y})

with picture:
    page.show()

page.end(
    [
        "Guess first: will a new sample change the true line, the fitted line, or both?",
        "Under “Many samples”, go from 20 points to 2,000. How much smaller is the spread?",
        "Under “Predict”, make the true shape a curve and go to x = 4. How far off is the line?",
    ],
    r"""
    Each point is made as $y = wx + b + \varepsilon$. Here $x$ is drawn evenly between 0 and 2, and
    the noise $\varepsilon$ from a bell curve with mean 0 whose standard deviation is the "Noise"
    setting. A curve or a wave adds one more term. Fanning noise grows with $x$, and "Outliers"
    pushes one point in 20 far out.

    The fit sees only the points. It picks the line with the smallest mean squared error:

    $$\hat w = \frac{\sum (x^{(i)} - \bar x)(y^{(i)} - \bar y)}{\sum (x^{(i)} - \bar x)^2}$$

    $$\hat b = \bar y - \hat w \bar x$$
    """,
    [
        """
        # The data that this page opens with
        random = np.random.RandomState(42)
        x = 2 * random.rand(100)
        y = 5 + 3 * x + random.randn(100)

        # The fit, which is not told the 5 and the 3
        dx, dy = x - x.mean(), y - y.mean()
        w = np.sum(dx * dy) / np.sum(dx**2)
        b = y.mean() - w * x.mean()

        # The same with scikit-learn
        model = LinearRegression().fit(x.reshape(-1, 1), y)
        model.intercept_, model.coef_
        """
    ],
)
