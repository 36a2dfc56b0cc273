# executor run -f parallel-reviews.yaml
# Three reviews run at once. If the one of style fails, the summary goes ahead, and the task's coverage is partial.
name: parallel-reviews
defaults:
  tools: [read_file, shell]
  timeout: 20m
steps:
  correctness:
    agent: Review the last commit for bugs. Change nothing.
  security:
    agent: Review the last commit for security problems. Change nothing.
  style:
    agent: Review the last commit for naming and clarity. Change nothing.
    on_failure: continue
  summary:
    agent: Merge these reviews into one list, the most serious finding first.
    needs: [correctness, security]
    wants: [style]
