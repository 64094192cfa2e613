"""Head and part masks from U-Net++."""
