"""The open typefaces in which tiles are drawn, from Debian's packages of `PACKAGES`."""

import subprocess

PACKAGES = """fonts-liberation fonts-dejavu-core fonts-roboto-unhinted fonts-open-sans fonts-lato
    fonts-urw-base35 fonts-cantarell fonts-comfortaa fonts-quicksand fonts-crosextra-carlito
    fonts-crosextra-caladea fonts-inter fonts-comic-neue fonts-play fonts-freefont-ttf
    fonts-cabin fonts-karla fonts-oxygen fonts-league-spartan"""
TRAINED = """Liberation Sans, Liberation Serif, Liberation Mono, DejaVu Sans, DejaVu Serif, Roboto,
    Roboto Condensed, Open Sans, Lato, Nimbus Sans, Nimbus Sans Narrow, URW Gothic, URW Bookman,
    C059, P052, Cantarell, Comfortaa, Quicksand, Carlito, Caladea, Inter, Comic Neue, Play,
    FreeSans"""
KEPT_OUT = "Cabin, Karla, Oxygen\\-Sans, League Spartan"


def font_files(families):
    """The upright bold and regular files of each."""
    files = []
    for family in map(str.strip, families.split(",")):
        for weight in ("bold", "bold", "regular"):
            command = ["fc-match", "-f", "%{family}\n%{file}", f"{family}:{weight}"]
            found, path = subprocess.check_output(command, text=True).splitlines()
            if family.replace("\\", "") not in found:
                raise SystemExit(f"{family} is missing; install {' '.join(PACKAGES.split())}")
            files.append(path)
    return files
