"""Kinematics, grades and percentages from tracks."""
