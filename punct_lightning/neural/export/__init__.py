"""Writing a tagger as int8 ONNX, for `runtime.exported`."""
