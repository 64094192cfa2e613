from .dna.scoring import measure_fluorescence, score_dna
from .dna.settings import DnaSettings
from .dna.totals import summarise_dna
from .errors import Cancelled, InputError
from .io.masks import read_masks
from .io.mot import read_mot
from .io.reading import read
from .io.results import Results, open_results, save_results
from .io.track_files import read_tracks, write_tracks
from .morphology.cells import measure
from .morphology.settings import MorphologySettings
from .morphology.totals import summarise_morphology
from .motility.grading import Motility, grade_motility
from .motility.movie import write_overlay_movie
from .motility.settings import MotilitySettings
from .recording import Calibration, Recording
from .segmentation.heads import segment
from .segmentation.masks import Segmentation
from .segmentation.settings import SegmentationSettings
from .simulation.smears import simulate_smear, simulate_tunel_pair
from .simulation.swimming import simulate_video
from .tracking.boxes import link
from .tracking.editing import add_track, delete_tracks, join_tracks, regrade_tracks, split_track
from .tracking.following import follow_head
from .tracking.settings import LinkingSettings, TrackingSettings
from .tracking.tracks import Tracks
from .tracking.video import track
from .training.settings import TrainingSettings
from .training.user_data import train

__all__ = ['Calibration', 'Cancelled', 'DnaSettings', 'InputError', 'LinkingSettings', 'MorphologySettings', 'Motility', 'MotilitySettings', 'Recording', 'Results', 'Segmentation', 'SegmentationSettings', 'TrackingSettings', 'Tracks', 'TrainingSettings', 'add_track', 'delete_tracks', 'follow_head', 'grade_motility', 'join_tracks', 'link', 'measure', 'measure_fluorescence', 'open_results', 'read', 'read_masks', 'read_mot', 'read_tracks', 'regrade_tracks', 'save_results', 'score_dna', 'segment', 'simulate_smear', 'simulate_tunel_pair', 'simulate_video', 'split_track', 'summarise_dna', 'summarise_morphology', 'track', 'train', 'write_overlay_movie', 'write_tracks']
