import numpy as np
import torch
from ai_edge_litert.interpreter import Interpreter
from conftest import ROOT
from PIL import Image

from handshape_training.tracker.crops import hand_crops
from handshape_training.tracker.quantise import quantise_landmarks
from handshape_training.tracker.slim import slim
from handshape_training.tracker.tflite import Graph

GOOGLES = ROOT / "node_modules/@mediapipe/hands/hand_landmark_full.tflite"


def landmarks(path, crop):
    interpreter = Interpreter(str(path))
    interpreter.allocate_tensors()
    interpreter.set_tensor(interpreter.get_input_details()[0]["index"], crop.numpy())
    interpreter.invoke()
    return interpreter.get_tensor(interpreter.get_output_details()[0]["index"])


@torch.no_grad()
def test_the_rounded_network_agrees_with_googles_in_tflite_itself(tmp_path):
    Image.open(ROOT / "src/tracker/check-hand.webp").crop((130, 50, 510, 430)).save(tmp_path / "hand.jpg")
    graph = Graph(GOOGLES)
    crops = hand_crops(graph, tmp_path)
    expected = landmarks(GOOGLES, crops[:1])

    slim(graph, crops)
    np.testing.assert_allclose(graph.run(crops[:1])[graph.main.outputs[0]], expected, atol=0.3)

    quantise_landmarks(graph, crops)
    graph.save(tmp_path / "rounded.tflite")
    assert np.abs(landmarks(tmp_path / "rounded.tflite", crops[:1]) - expected).mean() < 1
    assert (tmp_path / "rounded.tflite").stat().st_size < 0.45 * GOOGLES.stat().st_size
