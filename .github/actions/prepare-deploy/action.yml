name: Prepare a deploy
description: Installs the project, then signs in to Google Cloud with no stored key

inputs:
  provider:
    description: The workload identity provider
    required: true
  service-account:
    description: The service account to act as
    required: true

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 24
        cache: npm
    - run: npm ci
      shell: bash
    - uses: google-github-actions/auth@v3
      with:
        workload_identity_provider: ${{ inputs.provider }}
        service_account: ${{ inputs.service-account }}
