description: The same with one stream in place of the dueling head's two.
extends: grid-coverage-full.yaml
agent.network:
  type: layers
  layers:
    - {type: spatial-attention, size: 7}
    - {type: channel-attention, units: 4}
    - type: parallel
      branches:
        - layers: [{type: convolution, filters: 32, size: 1}, batch-norm, relu]
        - layers: [{type: convolution, filters: 64, size: 3}, batch-norm, relu]
        - layers: [{type: convolution, filters: 32, size: 5}, batch-norm, relu]
    - {type: convolution, filters: 128, size: 3}
    - batch-norm
    - relu
    - {type: convolution, filters: 96, size: 3}
    - batch-norm
    - relu
    - {type: convolution, filters: 64, size: 3}
    - batch-norm
    - relu
    - {type: dense, units: 512}
    - relu
    - {type: dense, units: 256}
    - relu
