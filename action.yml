name: Edgewise
description: Find the needless waits and hidden failures in a repository's agent workflows, plans and CI
branding: { icon: git-merge, color: blue }
inputs:
  paths:
    description: Files and directories, one on each line. By default, the whole repository
    default: ""
  fail-on:
    description: What fails the job, separated by commas. Each is error, warn, none or a rule's id
    default: error
  baseline:
    description: A file of known findings. Only new ones are reported
    default: ""
  drill:
    description: With true, also kill each step in simulation
    default: "false"
runs:
  using: composite
  steps:
    - name: Build Edgewise
      shell: bash
      run: node "$GITHUB_ACTION_PATH/tools/boot.mjs"
    - name: Check the workflows
      shell: bash
      # Through the environment, so that no input is ever read as shell code.
      env:
        PATHS: ${{ inputs.paths }}
        FAIL_ON: ${{ inputs.fail-on }}
        BASELINE: ${{ inputs.baseline }}
        DRILL: ${{ inputs.drill }}
      run: |
        args=(--format github "--fail-on=$FAIL_ON")
        if [[ $BASELINE ]]; then args+=("--baseline=$BASELINE"); fi
        args+=(--)
        while read -r path; do
          if [[ $path ]]; then args+=("$path"); fi
        done <<<"$PATHS"
        status=0
        node "$GITHUB_ACTION_PATH/apps/cli/bin.js" lint "${args[@]}" || status=$?
        if [[ $DRILL == true ]]; then node "$GITHUB_ACTION_PATH/apps/cli/bin.js" drill "${args[@]}" || status=$?; fi
        exit "$status"
