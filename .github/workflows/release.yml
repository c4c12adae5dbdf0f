# Each part has a GitHub environment of its name, which holds the variables WORKLOAD_IDENTITY_PROVIDER
# and SERVICE_ACCOUNT and says who may release it. docs/releases.md explains the set-up.
name: Release one part

on:
  workflow_dispatch:
    inputs:
      part:
        description: shell, functions, or a remote that is in this repository
        required: true
      action:
        description: What to do
        type: choice
        options: [release, stage, rollout, guard, promote, rollback, restore, prerender]
      release:
        description: The release's id, from "porchlight releases --production". A rollback needs it
      now:
        description: For a rollback, stop serving its files at once
        type: boolean

permissions:
  contents: read
  id-token: write

env:
  # Checks and prerenders run other teams' server scripts. Each gets a container with no network,
  # no files and no variables, and so none of a job's credentials.
  PORCHLIGHT_RENDER_COMMAND: docker run --rm -i --quiet --network none --user node node:24-slim node

jobs:
  stop-guard:
    if: inputs.action == 'rollback'
    runs-on: ubuntu-latest
    concurrency: { group: 'guard-${{ inputs.part }}', cancel-in-progress: true }
    steps:
      - run: 'true'

  # It has no queue, in which GitHub would cancel a waiting job. Of two at once, the command refuses one.
  release:
    needs: stop-guard
    if: ${{ !cancelled() && inputs.action != 'guard' }}
    runs-on: ubuntu-latest
    environment: ${{ inputs.part }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/prepare-deploy
        with:
          provider: ${{ vars.WORKLOAD_IDENTITY_PROVIDER }}
          service-account: ${{ vars.SERVICE_ACCOUNT }}
      - name: ${{ inputs.action }} ${{ inputs.part }}
        env:
          PART: ${{ inputs.part }}
          ACTION: ${{ inputs.action }}
          RELEASE: ${{ inputs.release }}
          NOW: ${{ inputs.now && 'yes' || '' }}
        run: |
          case "$ACTION" in
            release) npx porchlight deploy "$PART" ;;
            stage) npx porchlight deploy "$PART" --stage ;;
            rollout) npx porchlight rollout "$PART" --percent 10 --production ;;
            prerender) npx porchlight prerender --production ;;
            rollback)
              # With the id, running this job again takes back nothing more.
              : "${RELEASE:?Give the id of the release to roll back}"
              npx porchlight rollback "$PART" "$RELEASE" --production ${NOW:+--now} ;;
            restore) npx porchlight promote "$PART" "$RELEASE" --production --restore ;;
            promote) npx porchlight promote "$PART" ${RELEASE:+"$RELEASE"} --production ;;
          esac

  guard:
    if: inputs.action == 'guard'
    runs-on: ubuntu-latest
    environment: ${{ inputs.part }}
    concurrency: guard-${{ inputs.part }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/prepare-deploy
        with:
          provider: ${{ vars.WORKLOAD_IDENTITY_PROVIDER }}
          service-account: ${{ vars.SERVICE_ACCOUNT }}
      - env:
          PART: ${{ inputs.part }}
        run: npx porchlight rollout "$PART" --guarded --production

  # The release is already live. This brings the snapshots up to date, with the shell's credentials.
  prerender:
    needs: [release, guard]
    # A guard or a rollback can fail after it has withdrawn a release, and the pages must follow that too.
    if: >-
      !cancelled() && (needs.release.result == 'success' || inputs.action == 'guard' || inputs.action == 'rollback') &&
      inputs.action != 'stage' && inputs.action != 'prerender' && inputs.part != 'shell' && inputs.part != 'functions'
    runs-on: ubuntu-latest
    environment: shell
    concurrency: prerender
    steps:
      - uses: actions/checkout@v6
        with:
          # A remote team's branch must not decide the whole site's headers and redirect addresses.
          ref: ${{ github.event.repository.default_branch }}
      - uses: ./.github/actions/prepare-deploy
        with:
          provider: ${{ vars.WORKLOAD_IDENTITY_PROVIDER }}
          service-account: ${{ vars.SERVICE_ACCOUNT }}
      - run: npx porchlight prerender --production
