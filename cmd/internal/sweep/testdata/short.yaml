extends: mini
periods: {count: 1}
