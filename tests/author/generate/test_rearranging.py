from reconstruct.author.generate.rearranging import Rearranger
from reconstruct.board.shape import Shape
from reconstruct.deadline import NEVER


def test_a_rival_is_found_only_where_there_is_one():
    one_word = Rearranger(Shape(1, 4), [(0, 1, 2, 3)], NEVER)
    assert one_word.rival([]) == (3, 2, 1, 0)
    assert one_word.rival([0]) is None


def test_a_moved_tile_leaves_its_cell():
    assert Rearranger(Shape(1, 4), [(0, 1)], NEVER).rival([0], moved=2) == (0, 1, 3, 2)
