"""Score any system's output: python evaluate.py hyp=FILE ref=FILE lang=en"""

from punct_lightning.cli.evaluate import main

if __name__ == "__main__":
    main()
