from .analysis.settings import AnalysisSettings
from .batch.running import run_batch
from .dna.prediction import predict_dna
from .dna.scoring import call_dna_by_hand, score_dna
from .dna.settings import DnaSettings
from .dna.stain import StainedField
from .dna.totals import summarise_dna
from .dna.training_set import add_to_training_set
from .errors import Cancelled, InputError
from .evaluation.settings import EvaluationSettings
from .evaluation.table import evaluate
from .io.masks import read_masks
from .io.mot import read_mot
from .io.opening import open_results
from .io.reading import read
from .io.results import Results
from .io.saving import save_results
from .io.track_files import read_tracks, write_tracks
from .morphology.calls import classify_by_hand
from .morphology.cells import measure
from .morphology.heat_maps import heat_map
from .morphology.settings import CriteriaSettings, MorphologySettings
from .morphology.totals import summarise_morphology
from .motility.grading import Motility, grade_motility
from .motility.movie import write_overlay_movie
from .motility.settings import MotilitySettings
from .profiles import Profile, load_profile, pixel_size_from_line, save_profile
from .recording import Calibration, Recording
from .samples.groups import compare_groups
from .samples.pooling import pool_sample
from .samples.settings import ReferenceLimits, SampleDetails
from .samples.study import write_study
from .segmentation.heads import segment
from .segmentation.masks import Segmentation
from .segmentation.owners import part_owners
from .segmentation.settings import SegmentationSettings
from .simulation.assays import simulate_assay
from .simulation.smears import simulate_smear
from .simulation.swimming import simulate_video
from .tracking.boxes import link
from .tracking.editing import add_track, delete_tracks, join_tracks, regrade_tracks, split_track
from .tracking.following import follow_head
from .tracking.settings import LinkingSettings, TrackingSettings
from .tracking.tracks import Tracks
from .tracking.video import track
from .training.comparison import compare_segmenters
from .training.entry import train
from .training.settings import ComparisonSettings, DnaTrainingSettings, TrainingSettings

__all__ = [
    "AnalysisSettings",
    "Calibration",
    "Cancelled",
    "ComparisonSettings",
    "CriteriaSettings",
    "DnaSettings",
    "DnaTrainingSettings",
    "EvaluationSettings",
    "InputError",
    "LinkingSettings",
    "MorphologySettings",
    "Motility",
    "MotilitySettings",
    "Profile",
    "Recording",
    "ReferenceLimits",
    "Results",
    "SampleDetails",
    "Segmentation",
    "SegmentationSettings",
    "StainedField",
    "TrackingSettings",
    "Tracks",
    "TrainingSettings",
    "add_to_training_set",
    "add_track",
    "call_dna_by_hand",
    "classify_by_hand",
    "compare_groups",
    "compare_segmenters",
    "delete_tracks",
    "evaluate",
    "follow_head",
    "grade_motility",
    "heat_map",
    "join_tracks",
    "link",
    "load_profile",
    "measure",
    "open_results",
    "part_owners",
    "pixel_size_from_line",
    "pool_sample",
    "predict_dna",
    "read",
    "read_masks",
    "read_mot",
    "read_tracks",
    "regrade_tracks",
    "run_batch",
    "save_profile",
    "save_results",
    "score_dna",
    "segment",
    "simulate_assay",
    "simulate_smear",
    "simulate_video",
    "split_track",
    "summarise_dna",
    "summarise_morphology",
    "track",
    "train",
    "write_overlay_movie",
    "write_study",
    "write_tracks",
]
