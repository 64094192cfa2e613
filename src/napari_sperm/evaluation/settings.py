from pydantic import model_validator

from napari_sperm.settings import Settings, setting


class EvaluationSettings(Settings, frozen=True):
    truth: str | None = setting(None, "Truth column", "It holds two values, such as 1 and 0.")
    score: tuple[str, ...] = setting((), "Score columns", "A higher score means positive.")
    positive: str | None = setting(
        None,
        "Positive value",
        "The truth that is positive, unless that is 1, true, yes or positive.",
    )
    donor: str | None = setting(
        None, "Donor column", "With it, resampling and folds keep each donor's rows together."
    )
    who_siri: tuple[str, ...] = setting(
        (),
        "WHO+SIRI columns",
        "Adds that baseline: % normal forms, then SIRI or neutrophils, monocytes and lymphocytes.",
        True,
    )
    agreement: tuple[str, ...] = setting(
        (), "Agreement columns", "Adds Bland-Altman: our value, then the laboratory's.", True
    )

    @model_validator(mode="after")
    def _check_columns(self) -> EvaluationSettings:
        if len(self.who_siri) not in (0, 2, 4) or len(set(self.agreement)) not in (0, 2):
            raise ValueError(
                "WHO+SIRI takes two or four columns, and agreement two different ones."
            )
        if bool(self.truth) != bool(self.score or self.who_siri) or not (
            self.truth or self.agreement
        ):
            raise ValueError("Name a truth column with one or more scores, or two for agreement.")
        return self
