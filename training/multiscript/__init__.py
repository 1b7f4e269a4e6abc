"""The second network, which reads Japanese, Chinese, Korean, Cyrillic and Greek."""
