from dataclasses import replace

import numpy as np
import pytest
import torch

from handshape_training import loop
from handshape_training.default import train as training
from handshape_training.default.augment import augment_signs, reshape_hands, rotations
from handshape_training.default.batches import Batches
from handshape_training.default.features import HandGeometry
from handshape_training.default.network import Network
from handshape_training.default.settings import Settings

SMALL = Settings(steps=12, width=32, time_width=32, signs=8, windows=4, held_excerpts=4, real_frames=8)


@pytest.mark.parametrize("seed", range(5))
def test_palm_coordinates_ignore_place_size_and_viewpoint(data, seed):
    torch.manual_seed(seed)
    hands = data.stills(np.arange(16)).cpu()
    elsewhere = hands @ rotations(torch.randn(16, 3)) * (0.3 + torch.rand(16, 1, 1)) + torch.randn(16, 1, 3)
    before, after = HandGeometry()(hands).nodes, HandGeometry()(elsewhere).nodes
    torch.testing.assert_close(after[:, :6], before[:, :6], atol=1e-3, rtol=0)
    assert not torch.allclose(after[:, 6:], before[:, 6:], atol=0.1)


def test_augmentation_of_no_strength_changes_nothing(data):
    hands = data.whole(np.arange(4)).frames
    torch.testing.assert_close(reshape_hands(hands, hands.new_zeros(4, 1), 0), hands, atol=1e-5, rtol=0)


def test_an_absent_hand_stays_absent(data):
    assert (augment_signs(data.whole(np.arange(8)), 1, without_other=0).other == 0).all()


@pytest.mark.parametrize("stream", ["static", "temporal", "geometry"])
def test_each_stream_reaches_the_answer(data, stream):
    def logits(settings):
        torch.manual_seed(0)
        network = Network(settings, data.frame_count, len(data.labels), 5).eval()
        return network(*(part.cpu() for part in data.whole(np.arange(4)))).logits

    assert not torch.allclose(logits(SMALL), logits(replace(SMALL, without=stream)), atol=1e-3)


def test_held_out_glosses_and_holds_are_never_drawn(data):
    batches = Batches(data, replace(SMALL, held_out_glosses=0.3, held_out_holds="a,y"))
    assert batches.held_out_glosses
    assert set(data.gloss[batches.signs.clips]).isdisjoint(batches.held_out_glosses)
    assert set(data.handshape[batches.real_holds.clips]) == {"5", "l", "v"}


def test_a_resumed_run_equals_an_unbroken_one(data, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "STEPS_BETWEEN_CHECKPOINTS", 5)
    batches = Batches(data, SMALL)
    unbroken = training.train(batches, SMALL, tmp_path / "unbroken")

    class InterruptedAtStepEight:
        drawn = 0

        def __getattr__(self, name):
            return getattr(batches, name)

        def draw(self, random):
            self.drawn += 1
            if self.drawn == 8:
                raise KeyboardInterrupt
            return batches.draw(random)

    interrupted = InterruptedAtStepEight()
    with pytest.raises(KeyboardInterrupt):
        training.train(interrupted, SMALL, tmp_path / "broken")
    resumed = training.train(interrupted, SMALL, tmp_path / "broken")
    assert interrupted.drawn == 8 + (SMALL.steps - 5)
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict())

    with pytest.raises(SystemExit, match="other seed"):
        training.train(batches, replace(SMALL, seed=1), tmp_path / "broken")
