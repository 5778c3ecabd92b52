import math

import numpy as np
import pytest
import torch

from handshape_training.clusters import jaccard
from handshape_training.contrastive import TEMPERATURE, contrastive_loss
from handshape_training.data import DEVICE
from handshape_training.paper.networks import Encoders, Propagation, normalise
from handshape_training.paper.train import PaperSettings, embed, search_classifier, train_classifier
from handshape_training.skeleton import BONES, HANDSHAPE_EDGES, JOINTS, normalised_adjacency


def test_the_handshape_graph_has_all_four_kinds_of_edge():
    edges = set(HANDSHAPE_EDGES)
    assert {(6, 7), (6, 10), (0, 13), (1, 17)} <= edges
    # The thumb's base to the index finger's is both a cross-finger edge and a diagonal one.
    assert len(edges) == 15 + 16 + 5 + 4 - 1


def test_propagation_is_the_normalised_adjacency_of_the_whole_sign_graph():
    frames = 4
    spatial = [(frame * JOINTS + a, frame * JOINTS + b) for frame in range(frames) for a, b in BONES]
    temporal = [(node, node + JOINTS) for node in range((frames - 1) * JOINTS)]
    nodes = torch.randn(2, frames, JOINTS, 5, generator=torch.Generator().manual_seed(0))
    expected = normalised_adjacency(spatial + temporal, frames * JOINTS) @ nodes.flatten(1, 2)
    torch.testing.assert_close(Propagation(BONES, frames)(nodes).flatten(1, 2), expected)


def test_frames_are_centred_on_the_wrist_with_a_reach_of_one(data):
    hands = normalise(data.stills(np.arange(8)))
    assert (hands[:, 0] == 0).all()
    torch.testing.assert_close(hands.norm(dim=2).amax(1).cpu(), torch.ones(8))


def test_the_contrastive_loss_is_the_papers_formula():
    loss = contrastive_loss(torch.tensor([[1.0, 0], [3, 0], [0, 2]]), torch.tensor([0, 0, 1]))
    assert loss.item() == pytest.approx(math.log(1 + math.exp(-TEMPERATURE)) + math.log(2))


def test_jaccard_is_shared_frames_over_frames_in_either():
    overlap = jaccard(np.array([0, 0, 0, 1]), np.array([0, 1, 1, 1]))
    np.testing.assert_allclose(overlap, [[1 / 3, 2 / 4], [0, 1 / 3]])


def test_the_search_keeps_the_learning_rate_that_does_best_on_val(data):
    examples = embed(Encoders(data.frame_count).to(DEVICE).eval(), data)
    settings = PaperSettings(most_epochs=15, learning_rate=1e-6)
    _, slow_loss = train_classifier("mlp", 37, examples, examples, settings)
    best = search_classifier("mlp", 37, examples, examples, settings)
    assert torch.nn.functional.cross_entropy(best(examples.inputs), examples.labels) < 0.8 * slow_loss
