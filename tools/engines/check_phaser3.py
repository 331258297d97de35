"""The same as for Phaser 4, whose Matter flips and weighs a body in other ways."""
from check_phaser import check, fetch
from harness import Engine

ENGINE = Engine("phaser3", lambda cache: fetch(cache, "3.90.0"), check)
