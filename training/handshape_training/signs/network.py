"""An encoder under a gloss head and a head for each feature."""

from typing import NamedTuple

from torch import Tensor, nn
from torch.nn import functional

from .corpus import Corpus, Signs
from .settings import SignSettings
from .sl_gcn import SlGcn
from .transformer import SignTransformer

# With five examples of a gloss, comparing directions generalises better than a free linear layer does.
COSINE_SCALE = 18.0


class Outputs(NamedTuple):
    glosses: Tensor  # [B, glosses]
    features: Tensor  # [B, values]: the values of the first feature, then of the second, and so on
    embedding: Tensor  # [B, C], of length 1


class SignNetwork(nn.Module):
    def __init__(self, settings: SignSettings, corpus: Corpus) -> None:
        super().__init__()
        self.is_paper = settings.network == "sl-gcn"
        self.encoder = SlGcn() if self.is_paper else SignTransformer(settings, corpus.frame_count)
        width = self.encoder.embedding_width
        self.dropout = nn.Dropout(0 if self.is_paper else settings.dropout)
        self.gloss_head = nn.Linear(width, len(corpus.vocabulary.keys), bias=self.is_paper)
        self.feature_head = nn.Linear(width, sum(corpus.vocabulary.sizes))

    def forward(self, signs: Signs, mixture: Tensor | None = None) -> Outputs:
        encoded = self.dropout(self.encoder(signs, mixture))
        embedding = functional.normalize(encoded, dim=1)
        glosses = (
            self.gloss_head(encoded)
            if self.is_paper
            else functional.linear(
                COSINE_SCALE * embedding, functional.normalize(self.gloss_head.weight, dim=1)
            )
        )
        return Outputs(glosses, self.feature_head(encoded), embedding)
