"""Arrays in, Plotly figure out. No Streamlit and no fitting."""
