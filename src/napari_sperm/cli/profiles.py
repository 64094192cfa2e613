"""The `profile` command: list, show or save microscope profiles."""

from argparse import Namespace

from napari_sperm.cli.inputs import analysis_settings, chosen_channels
from napari_sperm.profiles import Profile, load_profile, profile_names, save_profile


def run_profile(arguments: Namespace) -> int:
    name, options = arguments.name, vars(arguments).keys() - {"name", "command", "files"}
    if name is None:
        print("\n".join(profile_names()) or "No profile is saved yet.")
    elif all(getattr(arguments, option) is None for option in options):
        print(load_profile(name).model_dump_json(indent=2, exclude_defaults=True))
    else:
        arguments.profile = name if name in profile_names() else None
        settings = analysis_settings(arguments)
        earlier = settings.profile or Profile(name=name)
        profile = earlier.changed(
            pixel_size_um=settings.pixel_size_um,
            fps=settings.fps,
            channels=earlier.channels | chosen_channels(arguments),
            grading=settings.grading,
            criteria=settings.morphology.criteria,
        )
        print(save_profile(profile))
    return 0
