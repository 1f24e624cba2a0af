import pytest
import torch

from midword.training.engine.dropout import quicken_dropout


@pytest.mark.parametrize("share", [0, 0.05, 0.5, 0.9])
def test_it_drops_its_share_everywhere_and_keeps_the_mean(share):
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Dropout(share))
    quicken_dropout(model)
    ones = torch.ones(50_001, 7)
    dropped = model(ones)
    assert (dropped == 0).float().mean(0).tolist() == pytest.approx([share] * 7, abs=0.01)
    assert dropped.mean() == pytest.approx(1, abs=0.02)
    assert torch.equal(model.eval()(ones), ones)
