# executor run -f approve-deploy-undo.yaml --scratch --input release=1.4.0
# The "deployment" is a file in the workspace, so this is safe to try. Add --input healthy=no to see it undone.
name: approve-deploy-undo
inputs:
  release: {}
  healthy: {default: "yes"}
defaults:
  env: {RELEASE: "{{ inputs.release }}"}
steps:
  channel:
    ask: Which channel should {{ inputs.release }} go to?
    choices: [beta, stable, none]
  deploy:
    run: echo "$RELEASE" > "deployed-$CHANNEL"
    env: {CHANNEL: "{{ steps.channel.output }}"}
    needs: [channel]
    when: steps.channel.output != "none"
    approval: Deploy {{ inputs.release }} to {{ steps.channel.output }}?
    reconcile: test "$(cat "deployed-$CHANNEL")" = "$RELEASE"
    undo: rm -f "deployed-$CHANNEL"
  check:
    run: test "$HEALTHY" = yes
    env: {HEALTHY: "{{ inputs.healthy }}"}
    needs: [deploy]
