<#import "/parts/answer.ftlh" as answers>
<#import "/parts/steps.ftlh" as steps>
<#import "/parts/table.ftlh" as table>
<#import "/parts/scenarios.ftlh" as scenarios>
<#-- A part of a scenario, quoted in Markdown. -->
<figure class="quote">
<#if answer??>
<@answers.block answer/>
<#elseif working??>
<@steps.block working/>
<#else>
<p class="quote-title">${exhibit.title}</p>
<p class="intro">${exhibit.intro}</p>
<#if exhibit.svg??>
${exhibit.svg}
<#else>
<@table.block exhibit "${scenario.href}#${exhibit.id}" "See more in the scenario"/>
</#if>
</#if>
<figcaption>From <a href="${scenario.href}">${scenario.title}</a><@scenarios.flag scenario/></figcaption>
</figure>
