"""The usual Streamlit version of the lesson, which the benchmarks run beside the product."""

import numpy as np
import plotly.express as px
import streamlit as st

random = np.random.RandomState(42)
x = 2 * random.rand(100)
y = 5 + 3 * x + random.randn(100)

st.title("Which line fits best?")
bias = st.slider("Bias", 0.0, 10.0, 6.0, 0.05)
weight = st.slider("Weight", 0.0, 6.0, 2.0, 0.05)
st.metric("RMSE", f"{np.sqrt(np.mean((y - bias - weight * x) ** 2)):.3f}")

figure = px.scatter(x=x, y=y)
figure.add_scatter(x=[0, 2], y=[bias, bias + 2 * weight], mode="lines", name="Your line")
st.plotly_chart(figure)
