<#import "/parts/scenarios.ftlh" as scenarios>
<#import "/parts/cautions.ftlh" as cautions>
<#-- Ends Markdown that quotes scenarios: where its figures come from, and the ties behind them. -->
<div class="quoted">
<p>Figures in this text are estimates, not quotes, worked out again whenever prices change. They come from:</p>
<ul><#list quoted as each><li><a href="${each.href}">${each.title}</a><@scenarios.flag each/><@cautions.of each/></li></#list></ul>
<p>${disclosure.sentence}</p>
</div>
