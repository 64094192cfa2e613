"""A small plot in the panel. matplotlib is loaded only when there is something to draw."""

from typing import Any

from napari.utils.theme import get_theme
from qtpy.QtWidgets import QVBoxLayout, QWidget


class PlotView(QWidget):
    def __init__(self, tooltip: str, height_px: int = 170) -> None:
        super().__init__()
        self.canvas: Any = None
        self.setToolTip(tooltip)
        self.setFixedHeight(height_px)
        QVBoxLayout(self).setContentsMargins(0, 0, 0, 0)
        self.hide()

    def new_axes(self, theme: str, n_columns: int = 1) -> list[Any]:
        """Clear the plot, and return axes in the colours of napari's theme."""
        if self.canvas is None:
            from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
            from matplotlib.figure import Figure

            self.canvas = FigureCanvasQTAgg(Figure(layout="constrained"))
            self.canvas.wheelEvent = lambda event: event.ignore()  # the panel scrolls
            self.layout().addWidget(self.canvas)
        colours, figure = get_theme(theme), self.canvas.figure
        self.ink, paper = (colour.as_hex() for colour in (colours.text, colours.background))
        figure.clear()
        figure.set_facecolor(paper)
        row = list(figure.subplots(1, n_columns, squeeze=False)[0])
        for axes in row:
            axes.set_facecolor(paper)
            axes.tick_params(colors=self.ink, labelsize=7)
            axes.spines[["top", "right"]].set_visible(False)
            axes.spines[:].set_color(self.ink)
            for label in axes.xaxis.label, axes.yaxis.label:
                label.set(color=self.ink, size=7)
        self.show()
        self.canvas.draw_idle()
        return row
