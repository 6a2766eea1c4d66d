import pytest
import torch
from torch import nn
from torch.nn.functional import cross_entropy
from torch.testing import assert_close

from punct_lightning.neural.layers import multiplier
from punct_lightning.neural.layers.alignment_model import MAX_JUMP
from punct_lightning.neural.layers.attention_decoder import AttentionDecoder
from punct_lightning.neural.layers.dropout import Dropout
from punct_lightning.neural.layers.output_layer import LogProbabilities
from punct_lightning.neural.layers.recurrent import RecurrentStack
from punct_lightning.neural.layers.softmax_losses import full_softmax_loss, sampled_softmax_loss


@pytest.fixture(autouse=True)
def seed():
    torch.manual_seed(0)


@pytest.fixture(params=[False, True][: 1 + torch.backends.mkldnn.is_available()], ids="onednn={}".format)
def either_product(request, monkeypatch):
    monkeypatch.setattr(multiplier, "_MKL_IS_SLOW", request.param)


def assert_same_value_and_gradients(ours, expected, inputs):
    assert_close(ours, expected, atol=1e-5, rtol=1e-4)
    probe = torch.randn_like(ours)
    gradients = [torch.autograd.grad(value, inputs, probe, retain_graph=True) for value in (ours, expected)]
    assert_close(*gradients, atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize("bidirectional", [False, True])
def test_padded_rows_get_what_a_plain_lstm_gives_them_alone(bidirectional):
    stack = RecurrentStack(3, 8, layers=2, bidirectional=bidirectional, dropout=0.0)
    for parameter in stack.parameters():
        nn.init.uniform_(parameter, -1, 1)
    plain = nn.LSTM(3, stack.cells, 2, batch_first=True, bidirectional=bidirectional)
    plain.load_state_dict(
        {
            name.replace("l0", f"l{depth}"): value[:, :-1] if "weight_ih" in name else value
            for depth, layer in enumerate(stack.layers)
            for name, value in layer.state_dict().items()
        }
    )
    values, lengths = torch.randn(3, 7, 3), torch.tensor([7, 1, 4])
    outputs, finals = stack(values, torch.arange(7) >= lengths[:, None])
    for row, length in enumerate(lengths):
        expected, (hidden, cell) = plain(values[row, :length])
        assert_close(outputs[row, :length], expected)
        assert_close(
            [state[row] for layer in finals for state in layer],
            [state.view(2, 8)[depth] for depth in range(2) for state in (hidden, cell)],
        )


@pytest.mark.parametrize("alignment_model", [False, True])
def test_the_decoder_follows_its_equations_in_value_and_gradient(alignment_model, either_product):
    size, decoder = 6, AttentionDecoder(6, layers=2, dropout=0.0, alignment_model=alignment_model)
    encoded, embedded = (
        torch.randn(2, 5, size, requires_grad=True),
        torch.randn(2, 4, size, requires_grad=True),
    )
    padding = torch.arange(5) >= torch.tensor([[5], [3]])
    finals = [(torch.randn(2, size), torch.randn(2, size)) for _ in range(2)]

    first, second = decoder.gates
    weights = [
        (torch.cat([decoder.embedding_gates.weight, first.weight[:, :size]], 1), first.weight[:, size:]),
        second.weight.split(size, 1),
    ]
    biases = [decoder.embedding_gates.bias, second.bias]
    states, fed, expected = list(finals), torch.zeros(2, size), []
    attended, coverage = {-1: torch.ones(2)}, 0
    for word in embedded.unbind(1):
        below = torch.cat([word, fed], 1)
        for depth in range(2):
            states[depth] = torch.lstm_cell(
                below, states[depth], *weights[depth], biases[depth], 0 * biases[depth]
            )
            below = states[depth][0]
        scores = torch.einsum("bi,ij,bsj->bs", below, decoder.key.weight, encoded).masked_fill(padding, -1e9)
        if alignment_model:
            weight_of_jump = dict(enumerate(decoder.alignment.jump_scores.exp(), -MAX_JUMP))
            reach = [
                sum(share * weight_of_jump[to - at] for at, share in attended.items()) for to in range(5)
            ]
            scores = scores + torch.stack(reach, 1).log() + decoder.alignment.coverage_weight * coverage
        attended, coverage = dict(enumerate(scores.softmax(1).T)), coverage + scores.softmax(1)
        context = torch.einsum("bs,bsi->bi", scores.softmax(1), encoded)
        fed = decoder.combine(torch.cat([context, below], 1)).tanh()
        expected.append(fed)

    ours = decoder(embedded, *decoder.start(encoded, padding, finals))
    assert_same_value_and_gradients(
        ours, torch.stack(expected, 1), [encoded, embedded, *decoder.parameters()]
    )


@pytest.mark.parametrize("smoothing", [0.0, 0.1])
@pytest.mark.parametrize("tokens", [0, 9, 1030])
def test_the_fused_loss_is_cross_entropy(smoothing, tokens, either_product):
    output, targets = nn.Linear(4, 11), torch.randint(11, (tokens,))
    hidden = torch.randn(tokens, 4, requires_grad=True)
    expected = cross_entropy(output(hidden), targets, label_smoothing=smoothing, reduction="sum")
    ours = full_softmax_loss(hidden, output, targets, smoothing)
    assert_same_value_and_gradients(ours, expected, [hidden, *output.parameters()])


@torch.no_grad()
def test_prepared_log_probabilities_are_the_layers_own(either_product):
    output, hidden = nn.Linear(4, 11), torch.randn(3, 2, 4)
    output.bias[0] = -torch.inf
    assert_close(LogProbabilities(output.weight, output.bias)(hidden), output(hidden).log_softmax(-1))


def test_sampled_softmax_estimates_the_full_one():
    output, hidden, targets = nn.Linear(4, 50), torch.randn(20, 4), torch.randint(50, (20,))
    expected = cross_entropy(output(hidden), targets, reduction="sum")
    assert_close(sampled_softmax_loss(hidden, output, targets, 20_000), expected, rtol=0.005, atol=0)


def test_dropout_drops_its_rate_at_every_position_and_keeps_the_mean():
    dropout = Dropout(0.3)
    dropped = dropout(torch.ones(50_001, 4))
    assert_close((dropped == 0).float().mean(0), torch.full((4,), 0.3), atol=0.01, rtol=0)
    assert dropped.mean().item() == pytest.approx(1, abs=0.01)
    assert dropout.eval()(torch.ones(3)).tolist() == [1, 1, 1]
