import torch
from peft import LoraConfig, inject_adapter_in_model

block = torch.nn.Sequential(torch.nn.Linear(4, 4), torch.nn.ReLU())
model = torch.nn.ModuleDict({"projection": block})

model = inject_adapter_in_model(LoraConfig(r=2, target_modules=["projection"]), model)
