"""What builds, pictures and measures the product. None of it ships."""
