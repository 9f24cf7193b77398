"""Pictures as plain data, and what they are made from. Nothing here imports Streamlit."""
