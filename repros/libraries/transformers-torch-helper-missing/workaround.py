from transformers.utils import is_torch_xla_available

has_tpu = is_torch_xla_available(check_is_tpu=True)

assert not has_tpu
