import json
import shutil
import sys

import pytest
import sentencepiece
import torch

from punct_lightning.api.loading import load_system
from punct_lightning.errors import InputError
from punct_lightning.experiment.config import compose_config, group_values
from punct_lightning.experiment.run import run
from punct_lightning.neural.hub import PretrainedModel, import_transformers
from punct_lightning.neural.pretrained import Pretrained, PretrainedSettings
from punct_lightning.system.base import Conditions, Pairs, Task
from punct_lightning.text.packed import PackedText
from punct_lightning.text.tokenizer import tokenizer_for

transformers = pytest.importorskip("transformers")
tokenizers = pytest.importorskip("tokenizers")

WORDS = ["<pad>", "</s>", "<unk>", "vertaal", ":", ".", ",", "Ja", "ja", "nee", "wij", "gaan", "naar", "huis"]
SIZES = {"layers": 1, "attention_heads": 1, "ffn_dim": 8}
TINY = {"d_model": 8} | {f"{side}_{name}": SIZES[name] for side in ("encoder", "decoder") for name in SIZES}
IN_FP32 = Conditions(seed=0, trainer={"accelerator": "cpu", "precision": 32})
parse = tokenizer_for("nl").parse


@pytest.fixture(scope="module")
def t5(tmp_path_factory):
    folder = tmp_path_factory.mktemp("t5")
    backend = tokenizers.Tokenizer(tokenizers.models.WordLevel({w: i for i, w in enumerate(WORDS)}, "<unk>"))
    backend.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    backend.post_processor = tokenizers.processors.TemplateProcessing("$A </s>", special_tokens=[("</s>", 1)])
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=backend, pad_token="<pad>", eos_token="</s>", unk_token="<unk>", model_max_length=64
    ).save_pretrained(folder)
    config = transformers.T5Config(
        vocab_size=len(WORDS),
        d_model=16,
        d_kv=8,
        d_ff=16,
        num_layers=1,
        num_heads=2,
        # Large weights make a random network's output depend on its input.
        initializer_factor=5.0,
        decoder_start_token_id=0,
        task_specific_params={"translation_nl_to_en": {"prefix": "vertaal: "}},
    )
    torch.manual_seed(0)
    transformers.T5ForConditionalGeneration(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def nllb(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nllb")
    vocabulary = {token: i for i, token in enumerate(["<s>", "<pad>", "</s>", "<unk>", *"▁Jane."])}
    tokenizer = transformers.NllbTokenizer(vocab=vocabulary, merges=[])
    tokenizer.save_pretrained(folder)
    config = transformers.M2M100Config(vocab_size=len(tokenizer), **TINY)
    transformers.M2M100ForConditionalGeneration(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def opus_mt(tmp_path_factory):
    folder, parts = tmp_path_factory.mktemp("opus_mt"), tmp_path_factory.mktemp("parts")
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(WORDS[3:]), model_prefix=parts / "letters", model_type="char", minloglevel=2
    )
    tokens = ["</s>", "<unk>", *"▁Janet", "<pad>"]
    (parts / "vocab.json").write_text(json.dumps({token: i for i, token in enumerate(tokens)}))
    files = [str(parts / name) for name in ("letters.model", "letters.model", "vocab.json")]
    transformers.MarianTokenizer(*files, source_lang="nl", target_lang="en").save_pretrained(folder)
    pad = len(tokens) - 1
    config = transformers.MarianConfig(
        vocab_size=pad + 1, pad_token_id=pad, decoder_start_token_id=pad, **TINY
    )
    torch.manual_seed(0)
    network = transformers.MarianMTModel(config)
    network.generation_config.update(num_beams=3, bad_words_ids=[[pad]])
    network.save_pretrained(folder)
    return folder


def settings_for(folder, *overrides):
    config = compose_config("translator=pretrained", f"translator.name='{folder}'", *overrides)
    values = group_values(config, "translator")
    del values["_target_"]
    return PretrainedSettings.checked(values)


def fit(folder, *overrides, target="yes , no .", languages=("nl", "en")):
    pairs = Pairs(*[PackedText.from_tokens([target.split()])] * 2)
    return Pretrained.fit(settings_for(folder, *overrides), Task(pairs, pairs, *languages), IN_FP32, None)


def spy_on(system, monkeypatch):
    """The tokens that go into the network and come out of it, for each line."""
    seen, generate = [], system.network.generate

    def recording(**arguments):
        outputs = generate(**arguments)
        for pair in zip(arguments["input_ids"].tolist(), outputs.tolist(), strict=True):
            seen.append([system.tokenizer.convert_ids_to_tokens(ids) for ids in pair])
        return outputs

    monkeypatch.setattr(system.network, "generate", recording)
    return seen


def test_batches_equal_the_library_line_by_line(t5):
    lines = [
        "Ja, wij gaan naar huis.",
        "Ja",
        "",
        "Ja nee nee.",
        "Ja",
        "Ja huis, huis naar ja gaan wij nee ja.",
    ]
    network = transformers.AutoModelForSeq2SeqLM.from_pretrained(t5)
    tokenizer = transformers.AutoTokenizer.from_pretrained(t5)
    expected = []
    for line in lines:
        inputs = tokenizer(f"vertaal: {line}", return_tensors="pt")
        (output,) = network.generate(**inputs, max_new_tokens=2 * inputs["input_ids"].shape[1] + 16)
        expected.append(parse(tokenizer.decode(output, skip_special_tokens=True) if line else ""))
    assert len(set(expected)) > 2
    assert fit(t5).predict([parse(line.lower()) for line in lines]) == expected


def test_a_long_line_is_translated_in_parts(t5, monkeypatch):
    system = fit(t5, "translator.decoding.max_input_tokens=8", "translator.prefix=''")
    seen = spy_on(system, monkeypatch)
    system.predict([parse("ja nee. ja wij gaan, naar huis huis ja nee wij gaan naar")])
    parts = {" ".join(token for token in tokens if token[0] != "<") for tokens, _ in seen}
    assert parts == {"Ja nee .", "Ja wij gaan ,", "naar huis huis ja", "nee wij gaan naar"}


def test_a_stripped_target_gets_no_signs(t5, monkeypatch):
    system = fit(t5, target="yes no")
    monkeypatch.setattr(system.tokenizer, "decode", lambda *_, **__: "Yes, we can. No?")
    assert [line.render() for line in system.predict([parse("ja")])] == ["yes we can no"]


def test_nllb_gets_its_language_codes_after_saving(nllb, tmp_path, monkeypatch):
    fit(nllb, "translator.source_code=nld_Latn", "translator.target_code=deu_Latn").save(tmp_path)
    system = load_system(tmp_path, IN_FP32)
    seen = spy_on(system, monkeypatch)
    system.predict([parse("ja")])
    ((given, produced),) = seen
    assert (given[0], produced[1]) == ("nld_Latn", "deu_Latn")


def test_opus_mt_keeps_its_own_beam_after_saving(opus_mt, tmp_path):
    fit(opus_mt).save(tmp_path)
    tokenizer = transformers.AutoTokenizer.from_pretrained(opus_mt)
    inputs = tokenizer("Ja nee.", return_tensors="pt")
    (output,) = transformers.AutoModelForSeq2SeqLM.from_pretrained(opus_mt).generate(
        **inputs, max_new_tokens=2 * inputs["input_ids"].shape[1] + 16, forced_eos_token_id=None
    )
    expected = parse(tokenizer.decode(output, skip_special_tokens=True))
    system = load_system(tmp_path, IN_FP32)
    assert system.network.generation_config.num_beams == 3
    assert expected.words
    assert system.predict([parse("ja nee.")]) == [expected]


def test_languages_are_never_guessed(t5, nllb, opus_mt):
    with pytest.raises(InputError, match="no prefix for nl to fr"):
        fit(t5, languages=("nl", "fr"))
    with pytest.raises(InputError, match=r"set translator\.source_code"):
        fit(nllb)
    with pytest.raises(InputError, match="no language code 'nl'"):
        fit(nllb, "translator.source_code=nl", "translator.target_code=eng_Latn")
    with pytest.raises(InputError, match="translates nl to en"):
        fit(opus_mt, languages=("en", "nl"))


def test_the_key_follows_content_and_not_place(t5, tmp_path):
    copy = shutil.copytree(t5, tmp_path / "copy")
    original = Pretrained.describe(settings_for(t5), IN_FP32)
    assert Pretrained.describe(settings_for(copy), IN_FP32) == original
    (copy / "generation_config.json").write_text("{}")
    assert Pretrained.describe(settings_for(copy), IN_FP32) != original


def test_a_name_is_pinned_to_its_commit(tmp_path, monkeypatch):
    (tmp_path / "models--someone--model/refs").mkdir(parents=True)
    (tmp_path / "models--someone--model/refs/main").write_text("a" * 40)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    assert PretrainedModel.find("someone/model").identity == {"name": "someone/model", "commit": "a" * 40}
    with pytest.raises(InputError, match="no such folder, and not found"):
        PretrainedModel.find("someone/other")


def test_a_models_own_code_is_not_run(tmp_path):
    (tmp_path / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    config = {"model_type": "own", "auto_map": {"AutoConfig": "own.Config", "AutoModel": "own.Model"}}
    (tmp_path / "config.json").write_text(json.dumps(config))
    with pytest.raises(InputError, match="custom code"):
        PretrainedModel.find(str(tmp_path)).network("AutoModel")
    assert not (tmp_path / "ran").exists()


def test_an_unused_head_is_passed_over_in_silence(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(transformers.utils.logging.get_logger(), "propagate", True)
    sizes = {"vocab_size": 9, "hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    saved = transformers.BertForMaskedLM(transformers.BertConfig(**sizes))
    saved.save_pretrained(tmp_path)
    network = PretrainedModel.find(str(tmp_path)).network("AutoModel")
    assert network.get_input_embeddings().weight.equal(saved.get_input_embeddings().weight)
    assert not caplog.text


@pytest.mark.parametrize("change", [{"num_layers": 2}, {"d_ff": 8}])
def test_no_weight_is_left_random(t5, tmp_path, change):
    config = shutil.copytree(t5, tmp_path / "copy") / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | change))
    with pytest.raises(InputError, match="weights do not fit"):
        PretrainedModel.find(str(config.parent)).network("AutoModelForSeq2SeqLM")


def test_a_missing_extra_is_one_line(monkeypatch):
    monkeypatch.setitem(sys.modules, "transformers", None)
    with pytest.raises(InputError, match=r"\.\[pretrained\]"):
        import_transformers()


def test_a_run_opens_again_without_the_models_folder(t5, arguments, tmp_path):
    copy = shutil.copytree(t5, tmp_path / "copy")
    common = [argument for argument in arguments if not argument.startswith("translator")]
    first = run(
        compose_config(*common, "strategy=upper", "translator=pretrained", f"translator.name='{copy}'")
    )
    shutil.rmtree(copy)
    second = run(compose_config(*common, f"from_run='{first.folder}'"))
    translated = (first.folder / "translated.txt").read_bytes()
    assert translated.strip()
    assert (second.folder / "translated.txt").read_bytes() == translated


@pytest.fixture
def hosts_asked(monkeypatch):
    """Every connection starts by looking up its host, and here gets no further."""
    asked = []

    def look_up(host, *_, **__):
        asked.append(host)
        raise RuntimeError("no network in this test")

    monkeypatch.setattr("socket.getaddrinfo", look_up)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    return asked


def saved_with(changes, model, folder):
    fit(model).save(folder)
    config = folder / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | changes))
    return folder


WITH_BACKBONE = {"model_type": "detr", "backbone": "someone/model", "use_timm_backbone": False}


@pytest.mark.parametrize(
    "changes",
    [
        WITH_BACKBONE,
        {"model_type": "encoder-decoder", "encoder": WITH_BACKBONE, "decoder": {"model_type": "bert"}},
        {"quantization_config": {"quant_method": "mxfp4"}},
    ],
)
def test_a_saved_config_that_needs_more_from_the_hub_is_refused(t5, tmp_path, hosts_asked, changes):
    with pytest.raises(InputError) as refusal:
        load_system(saved_with(changes, t5, tmp_path), IN_FP32)
    assert not hosts_asked
    assert "could fetch" in str(refusal.value)


def test_no_kernel_is_fetched_whatever_a_config_names(opus_mt, tmp_path, hosts_asked):
    kernels = {"attn_implementation": "kernels-community/flash-attn2", "experts_implementation": "sonicmoe"}
    saved = saved_with(kernels, opus_mt, tmp_path)
    lines = [parse("ja nee.")]
    for system in (fit(saved), load_system(saved, IN_FP32)):
        assert system.predict(lines) == fit(opus_mt).predict(lines)
        assert not system.network.use_kernels
    assert not hosts_asked
