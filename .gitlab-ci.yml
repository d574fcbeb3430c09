default:
  image: rust:1.95.0-trixie
  cache:
    paths: [.cache/]
    # The tools are worth keeping after a failed test too.
    when: always

variables:
  WELLSPRING_CACHE: $CI_PROJECT_DIR/.cache/tools

test:
  stage: test
  # A first run also compiles tools, and may pass GitLab's default of an hour.
  timeout: 3 hours
  script:
    - apt-get update && apt-get install --yes --no-install-recommends nodejs npm
    - .ci/run

publish:
  stage: deploy
  timeout: 2 hours
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - scripts/build --site-url "$CI_PAGES_URL"
  pages:
    publish: dist
