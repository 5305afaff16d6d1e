"""Forecasts a fight of any game by playing it many times with the real commands."""
