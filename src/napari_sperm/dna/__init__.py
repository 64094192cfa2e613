"""DNA-fragmentation scoring from a fluorescence channel."""
