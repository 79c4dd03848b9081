"""The pictures of play in the HERO System and D6 pages."""

from tests.views.play_driver import Player


def shots(app, save):
    app.example("Scorch")
    player = Player(app)
    player.do("Take a hit", stun=14, body=4)
    player.pick("Force Push II")
    player.type_dice("2 5 3")
    save("hero-play")
    app.example("Lantern")
    player = Player(app)
    player.do("Draw on the Dark Side")
    player.pick("Persuasion", draws="Keep", difficulty=20)
    player.type_dice("4 3 5 2 1")
    save("d6-play")
