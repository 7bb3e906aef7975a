from transformers.utils import is_torch_tpu_available

has_tpu = is_torch_tpu_available()
