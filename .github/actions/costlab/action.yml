name: costlab
description: Reviews, builds or refreshes a cost lab. Check the repository out first.

inputs:
  task:
    description: review, pages, freshness or refresh-prices.
    required: true
  source:
    description: The lab's folder, from the root of the repository.
    default: .
  fail-above:
    description: For review. Fail if a scenario rises by more than this, such as 10% or 500 (dollars).
    default: ""
  ignore-below:
    description: For review and refresh-prices. Hide smaller changes, such as 1% or 5 (dollars).
    default: ""
  prices-url:
    description: For refresh-prices. The address of a gpurentalprices snapshot.
    default: ""

runs:
  using: composite
  steps:
    - uses: actions/setup-java@b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0
      with:
        distribution: temurin
        java-version: "17"

    - name: Get costlab
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/install.sh"

    # Inputs reach the scripts as variables, so that no value is read as shell code.
    - name: Run the task
      id: task
      shell: bash
      env:
        TASK: ${{ inputs.task }}
        SOURCE: ${{ inputs.source }}
        FAIL_ABOVE: ${{ inputs.fail-above }}
        IGNORE_BELOW: ${{ inputs.ignore-below }}
        PRICES_URL: ${{ inputs.prices-url }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
        GITHUB_TOKEN: ${{ github.token }}
      run: bash "$GITHUB_ACTION_PATH/run.sh"

    # Also after a passed limit, which is when a reviewer most wants the pages.
    - name: Keep the site for reviewers
      if: ${{ !cancelled() && inputs.task == 'review' && steps.task.outputs.site != '' }}
      uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
      with:
        name: site-${{ github.job }}
        path: ${{ steps.task.outputs.site }}
        retention-days: 14
        overwrite: true

    - name: Hand the site to Pages
      if: ${{ inputs.task == 'pages' }}
      uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
      with:
        path: ${{ steps.task.outputs.site }}
