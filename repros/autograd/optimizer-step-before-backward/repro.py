import torch

critic = torch.nn.Conv1d(1, 1, kernel_size=2)
optimizer = torch.optim.SGD(critic.parameters(), lr=0.1)
generated = torch.ones(1, 1, 4, requires_grad=True)
critic_loss = critic(generated.detach()).mean()
generator_loss = -critic(generated).mean()
critic_loss.backward()
optimizer.step()
generator_loss.backward()
