"""The default model: a static graph, a temporal graph and a geometry stream."""
