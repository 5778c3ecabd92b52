import pytest
import torch

from handshape_training.export import sample_sign
from handshape_training.signs.augment import augment, retime
from handshape_training.signs.corpus import Corpus, Signs
from handshape_training.signs.network import SignNetwork
from handshape_training.signs.settings import SignSettings
from handshape_training.signs.sl_gcn import NODES, partitions
from handshape_training.signs.space import is_present
from handshape_training.signs.train import train


@pytest.fixture(scope="module")
def corpus(clips, data):
    return Corpus(clips.parent / "train")


def sample():
    return Signs(*list(sample_sign(32, 1).values())[:3])


@pytest.mark.parametrize("network", ["transformer", "sl-gcn"])
def test_moving_or_scaling_the_signer_changes_nothing(corpus, network):
    model = SignNetwork(SignSettings(network=network), corpus).eval()
    hand, other, body = sample()
    shift = torch.tensor([0.3, -0.2, 0])
    moved = Signs(2 * hand + shift, 2 * other + shift, 2 * body + shift[:2])
    torch.testing.assert_close(model(moved).features, model(sample()).features, atol=2e-3, rtol=0)


def test_the_graph_is_one_tree():
    assert (NODES, partitions()[1].sum(1).tolist()) == (27, [0] + [1] * 26)


def test_an_absent_hand_is_never_blended_into_a_present_one():
    hand, _, body = sample()
    gappy = torch.ones_like(hand)
    gappy[:, 10:20] = 0
    other = retime(Signs(hand, gappy, body), torch.linspace(0.03, 0.9, 32)[None]).other
    assert sorted(other.round(decimals=3).unique().tolist()) == [0, 1]


def test_augmentation_invents_no_hand_and_no_body():
    torch.manual_seed(0)
    hand, other, body = (part.repeat(50, 1, 1, 1) for part in sample())
    augmented = augment(Signs(hand, 0 * other, 0 * body), 1.0)
    assert not augmented.other.any() and not augmented.body.any()
    assert is_present(augmented.hand).mean() > 0.8


def test_sl_gcn_learns_the_heads_that_it_is_given(corpus, tmp_path):
    settings = SignSettings(network="sl-gcn", steps=60, batch=16, heads="Handshape", augmentation=0.3)
    model = train(corpus, settings, tmp_path)
    outputs = model(corpus.read(torch.arange(len(corpus)).numpy()))
    assert (outputs.features.argmax(1) == corpus.features[:, 0]).float().mean() > 0.7
    assert model.gloss_head.weight.grad is None
