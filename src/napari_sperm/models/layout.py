"""What each network takes and gives. Training and inference both read it from here."""

# Detector: a score, then a distribution over the distance to each of a box's four sides.
DETECTOR_STRIDE_PX = 8
DETECTOR_SIDE_BINS = 8
DETECTOR_SIZE_MULTIPLE_PX = 32
DETECTOR_PIXEL_SIZE_UM = 0.5
DETECTOR_BOX_PX = 20.0  # the side of a typical head's box at that pixel size

# Segmenter: separate outputs let images train it whose parts nobody has drawn.
SEGMENTER_SIZE_MULTIPLE_PX = 16
HEAD = 0
CORE = 1  # a head's inner part, which never touches its neighbour's
HEAD_PART = slice(2, 5)  # acrosome, nucleus, vacuole
FLAGELLUM = slice(5, 8)  # neither, midpiece, tail
SEGMENTER_OUTPUTS = 8
FINE_HEAD_PX = 36.0  # head length at which parts are resolved
COARSE_HEAD_PX = 20.0  # head length for low magnification, where only heads are

# Classifier, on aligned crops. It gives a small map for each output, whose mean is the logit.
CROP_PX = 96
ABNORMAL_SHAPES = ("tapered", "pyriform", "amorphous")
IS_SPERM = 0
IS_NORMAL = 1
ABNORMAL_SHAPE = slice(2, 5)
DEFECTS = ("head", "acrosome", "vacuole")  # taught on unstained cells
DEFECT = slice(5, 8)
CLASSIFIER_OUTPUTS = 8
