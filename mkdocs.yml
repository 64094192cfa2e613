site_name: napari-sperm
strict: true
theme:
  name: readthedocs
  highlightjs: false  # it would be fetched from another site
validation:
  anchors: warn
  omitted_files: warn
nav:
  - Start: index.md
  - Tasks:
      - viewer.md
      - motility.md
      - morphology.md
      - dna.md
      - correcting.md
      - samples.md
      - batches.md
      - training.md
      - evaluation.md
  - Reference:
      - segmentation.md
      - models.md
      - formats.md
      - api.md
      - figures.md
      - architecture.md
