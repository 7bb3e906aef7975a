import torch


class Model(torch.nn.Linear):
    def forward(self, values):
        return super().forward(values.to(self.weight.dtype))


# Two replicas on one GPU stand for two GPUs.
model = torch.nn.DataParallel(Model(2, 1).cuda(), device_ids=[0, 0])
outputs = model(torch.ones(4, 2))

assert outputs.shape == (4, 1)
