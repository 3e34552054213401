"""Scripts that make the weights of `deste.ai`. Run each as `python -m tuning.NAME`."""
