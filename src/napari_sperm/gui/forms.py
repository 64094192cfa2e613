"""A form for any settings model, with its titles, units and help."""

from pathlib import Path
from typing import Any, get_args, get_origin

from magicgui import widgets
from qtpy.QtCore import Signal
from qtpy.QtWidgets import QFormLayout, QLabel, QLineEdit, QPushButton, QVBoxLayout, QWidget

from napari_sperm.errors import InputError
from napari_sperm.gui.controls import folded, tame_combo_box
from napari_sperm.settings import Settings, choices_of


class Rows(QWidget):
    """Labelled controls."""

    def __init__(self) -> None:
        super().__init__()
        self._layout = QFormLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def add(self, title: str, control: Any) -> Any:
        native, label = getattr(control, "native", control), QLabel(title)
        label.setToolTip(native.toolTip())
        self._layout.addRow(label, native)
        return control

    def show_row(self, control: Any, is_shown: bool) -> None:
        control.setVisible(is_shown)
        self._layout.labelForField(control).setVisible(is_shown)


def text_box(tooltip: str) -> Any:
    box = QLineEdit()
    box.setToolTip(tooltip)
    return box


def number_in(box: Any, title: str) -> float | None:
    text = box.text().strip()
    try:
        return float(text.replace(",", ".")) if text else None
    except ValueError:
        raise InputError(f"{title} must be a plain number, not '{text}'.") from None


def path_box(tooltip: str, mode: str = "d") -> Any:
    box: Any = widgets.FileEdit(mode=mode, tooltip=tooltip, nullable=True)  # type: ignore[arg-type]
    box.choose_btn.text, box.choose_btn.tooltip = "…", tooltip
    box.choose_btn.max_width, box.line_edit.value = 32, ""
    return box


def chosen_path(box: Any) -> Path | None:
    return Path(text).expanduser() if (text := box.line_edit.value.strip()) else None


class SettingsForm[SomeSettings: Settings](QWidget):
    """Numbers are typed as text, which the model checks: a spin box would round or clamp them."""

    edited = Signal()

    def __init__(
        self,
        kind: type[SomeSettings],
        fold_title: str = "Advanced",
        restore_title: str = "Restore defaults",
        skip: tuple[str, ...] = (),
    ) -> None:
        super().__init__()
        self._kind = kind
        self.controls: dict[str, Any] = {}
        plain, advanced = Rows(), Rows()
        for name, field in kind.model_fields.items():
            if name in skip:
                continue
            control = self.controls[name] = _control(field.annotation, field.description or "")
            is_advanced = isinstance(extra := field.json_schema_extra, dict) and extra["advanced"]
            (advanced if is_advanced else plain).add(field.title or name, control)
            if isinstance(control, widgets.LineEdit):
                control.native.editingFinished.connect(self.edited)
            elif not isinstance(control, widgets.FileEdit):
                control.changed.connect(self._on_choice)
        restore = QPushButton(restore_title)
        restore.setToolTip("Put every setting of this step back.")
        restore.clicked.connect(self._restore)
        self.add_advanced = advanced.layout().addRow
        self.add_advanced(restore)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(plain)
        layout.addWidget(folded(fold_title, advanced))
        self._restore()

    def _on_choice(self) -> None:
        self.edited.emit()

    def _restore(self) -> None:
        self.set_values({name: field.default for name, field in self._kind.model_fields.items()})
        self.edited.emit()

    def set_values(self, values: dict[str, Any]) -> None:
        self.blockSignals(True)
        for name in values.keys() & self.controls.keys():
            control, value = self.controls[name], values[name]
            if isinstance(control, widgets.CheckBox):
                control.value = value
            elif isinstance(value, tuple | list):
                control.value = "; ".join(map(str, value))
            else:
                text = (
                    ""
                    if value is None
                    else f"{value:.10g}"
                    if isinstance(value, float)
                    else str(value)
                )
                getattr(control, "line_edit", control).value = text
        self.blockSignals(False)

    def settings(self, **more: Any) -> SomeSettings:
        values = {name: self._read(name, control) for name, control in self.controls.items()}
        return self._kind(**{name: value for name, value in values.items() if value != ""} | more)

    def _read(self, name: str, control: Any) -> Any:
        if isinstance(control, widgets.FileEdit):
            return chosen_path(control)
        if not isinstance(control, widgets.LineEdit):
            return control.value
        annotation, text = self._kind.model_fields[name].annotation, control.value.strip()
        kinds = (annotation, *get_args(annotation))
        if _is_list(kinds):
            return [item.strip() for item in text.split(";")] if text else ""
        return text.replace(",", ".") if float in kinds else text


def _control(annotation: Any, tooltip: str) -> Any:
    kinds = (annotation, *get_args(annotation))
    if choices := choices_of(annotation):
        box = widgets.ComboBox(
            choices=[""] * (type(None) in kinds) + list(choices), tooltip=tooltip
        )
        tame_combo_box(box.native)
        return box
    if annotation is bool:
        return widgets.CheckBox(tooltip=tooltip)
    if Path in kinds:
        return path_box(tooltip)
    return widgets.LineEdit(tooltip=tooltip + " Separate values with ;" * (_is_list(kinds)))


def _is_list(kinds: tuple[Any, ...]) -> bool:
    return any(get_origin(kind) is tuple for kind in kinds)
