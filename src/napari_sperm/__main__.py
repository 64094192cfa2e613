import sys

from napari_sperm.cli.main import main

sys.exit(main())
