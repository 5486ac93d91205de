# problems.yaml explains this file.
