name: napari-sperm
display_name: napari-sperm
categories: [Segmentation, Measurement, Annotation, IO]
contributions:
  commands:
    - id: napari-sperm.read
      title: Open a video, an image or a results folder
      python_name: napari_sperm.gui.reader:get_reader
    - id: napari-sperm.panel
      title: Sperm analysis
      python_name: napari_sperm.gui.panel:Panel
    - id: napari-sperm.track
      title: Track motility
      python_name: napari_sperm.gui.panel:TrackingWidget
    - id: napari-sperm.review
      title: Review tracks
      python_name: napari_sperm.gui.panel:ReviewWidget
    - id: napari-sperm.segment
      title: Segment heads
      python_name: napari_sperm.gui.panel:SegmentingWidget
    - id: napari-sperm.correct
      title: Correct masks
      python_name: napari_sperm.gui.panel:CorrectingWidget
    - id: napari-sperm.measure
      title: Measure morphology
      python_name: napari_sperm.gui.panel:MeasuringWidget
    - id: napari-sperm.gallery
      title: Classify by hand
      python_name: napari_sperm.gui.panel:GalleryWidget
    - id: napari-sperm.dna
      title: Score DNA
      python_name: napari_sperm.gui.panel:DnaWidget
    - id: napari-sperm.pool
      title: Sample and report
      python_name: napari_sperm.gui.panel:SampleWidget
    - id: napari-sperm.batch
      title: Batch
      python_name: napari_sperm.gui.panel:BatchWidget
    - id: napari-sperm.train
      title: Train
      python_name: napari_sperm.gui.panel:TrainingWidget
    - id: napari-sperm.evaluate
      title: Evaluate
      python_name: napari_sperm.gui.panel:EvaluatingWidget
    - id: napari-sperm.sample_video
      title: Simulated video
      python_name: napari_sperm.gui.reader:sample_video
    - id: napari-sperm.sample_smear
      title: Simulated smear
      python_name: napari_sperm.gui.reader:sample_smear
    - id: napari-sperm.sample_pair
      title: Simulated TUNEL pair
      python_name: napari_sperm.gui.reader:sample_pair
  readers:
    - command: napari-sperm.read
      accepts_directories: true
      filename_patterns:
        - "*.avi"
        - "*.mp4"
        - "*.m4v"
        - "*.mov"
        - "*.wmv"
        - "*.mkv"
        - "*.tif"
        - "*.tiff"
        - "*.png"
        - "*.jpg"
        - "*.jpeg"
        - "*.bmp"
        - "*.czi"
        - "*.nd2"
        - "*.lif"
        - "*.zarr"
        - "*summary.json"
  widgets:
    - command: napari-sperm.panel
      display_name: Sperm analysis
    - command: napari-sperm.track
      display_name: Track motility
    - command: napari-sperm.review
      display_name: Review tracks
    - command: napari-sperm.segment
      display_name: Segment heads
    - command: napari-sperm.correct
      display_name: Correct masks
    - command: napari-sperm.measure
      display_name: Measure morphology
    - command: napari-sperm.gallery
      display_name: Classify by hand
    - command: napari-sperm.dna
      display_name: Score DNA
    - command: napari-sperm.pool
      display_name: Sample and report
    - command: napari-sperm.batch
      display_name: Batch
    - command: napari-sperm.train
      display_name: Train
    - command: napari-sperm.evaluate
      display_name: Evaluate
  sample_data:
    - command: napari-sperm.sample_video
      key: video
      display_name: Simulated video
    - command: napari-sperm.sample_smear
      key: smear
      display_name: Simulated smear
    - command: napari-sperm.sample_pair
      key: pair
      display_name: Simulated TUNEL pair
